#include "viewport/backend/material.h"

#include <QVector4D>
#include <Qt3DRender/QAbstractTexture>
#include <Qt3DRender/QBlendEquation>
#include <Qt3DRender/QBlendEquationArguments>
#include <Qt3DRender/QCullFace>
#include <Qt3DRender/QDepthTest>
#include <Qt3DRender/QEffect>
#include <Qt3DRender/QFilterKey>
#include <Qt3DRender/QGraphicsApiFilter>
#include <Qt3DRender/QMaterial>
#include <Qt3DRender/QNoDepthMask>
#include <Qt3DRender/QParameter>
#include <Qt3DRender/QPointSize>
#include <Qt3DRender/QRenderPass>
#include <Qt3DRender/QShaderProgram>
#include <Qt3DRender/QTechnique>

namespace sandtable::viewport {
namespace {

using namespace Qt3DRender;

void addStates(QRenderPass& renderPass, const Shader& shader, Pass pass) {
    auto* culling = new QCullFace; // Imported models are often one-sided sheets, or mirrored.
    culling->setMode(QCullFace::NoCulling);
    renderPass.addRenderState(culling);

    auto* depth = new QDepthTest;
    depth->setDepthFunction(coversPicture(pass) || pass == Pass::FrameGuide
                                ? QDepthTest::Always
                                : QDepthTest::LessOrEqual);
    renderPass.addRenderState(depth);
    if (shader.setsPointSize) {
        auto* size = new QPointSize;
        size->setSizeMode(QPointSize::Programmable);
        renderPass.addRenderState(size);
    }
    if (pass > Pass::Opaque) {
        renderPass.addRenderState(new QNoDepthMask);
    }
    if (pass == Pass::OcclusionBlend || (pass > Pass::Sky && pass != Pass::Resolve)) {
        auto* blending = new QBlendEquationArguments; // For premultiplied alpha.
        blending->setSourceRgba(QBlendEquationArguments::One);
        blending->setDestinationRgba(QBlendEquationArguments::OneMinusSourceAlpha);
        renderPass.addRenderState(blending);
        auto* equation = new QBlendEquation;
        equation->setBlendFunction(shader.subtracts ? QBlendEquation::ReverseSubtract
                                                    : QBlendEquation::Add);
        renderPass.addRenderState(equation);
    }
}

QRenderPass* makePass(const Shader& shader, Pass pass, Quality quality) {
    auto* program = new QShaderProgram;
    program->setVertexShaderCode(shader.sourceOf(".vert", pass, quality));
    program->setFragmentShaderCode(shader.sourceOf(".frag", pass, quality));
    auto* renderPass = new QRenderPass;
    renderPass->setShaderProgram(program);
    renderPass->addFilterKey(makeFilterKey(pass, quality));
    addStates(*renderPass, shader, pass);
    return renderPass;
}

QVariant vectorValueOf(glm::vec4 vector) {
    return QVector4D(vector.x, vector.y, vector.z, vector.w);
}

} // namespace

QFilterKey* makeFilterKey(Pass pass, Quality quality) {
    auto* key = new QFilterKey;
    key->setName("pass");
    key->setValue(2 * static_cast<int>(pass) + static_cast<int>(quality));
    return key;
}

QVariant parameterValueOf(const UniformValue& value) {
    if (const auto* texture = std::get_if<TextureHandle>(&value)) {
        return QVariant::fromValue(texture->native());
    }
    if (const auto* vectors = std::get_if<std::vector<glm::vec4>>(&value)) {
        QVariantList list;
        std::ranges::transform(*vectors, std::back_inserter(list), vectorValueOf);
        return list;
    }
    const auto* vector = std::get_if<glm::vec4>(&value);
    return vector ? vectorValueOf(*vector) : std::get<float>(value);
}

QMaterial* makeMaterial(const Shader& shader) {
    auto* technique = new QTechnique;
    technique->graphicsApiFilter()->setApi(QGraphicsApiFilter::OpenGL);
    technique->graphicsApiFilter()->setProfile(QGraphicsApiFilter::CoreProfile);
    technique->graphicsApiFilter()->setMajorVersion(3);
    technique->graphicsApiFilter()->setMinorVersion(3);
    technique->addRenderPass(makePass(shader, shader.pass, Quality::Draft));
    technique->addRenderPass(makePass(shader, shader.pass, Quality::Fine));
    if (shader.shadows != ShadowCasting::None) {
        QRenderPass* casting = makePass(shader, Pass::NearShadows, Quality::Fine);
        if (shader.shadows == ShadowCasting::NearAndFar) {
            casting->addFilterKey(makeFilterKey(Pass::FarShadows, Quality::Fine));
        }
        technique->addRenderPass(casting);
    }

    auto* effect = new QEffect;
    effect->addTechnique(technique);
    auto* material = new QMaterial;
    for (const auto& [name, value] : shader.uniforms) {
        // A parameter adopts a texture that has no parent yet.
        material->addParameter(new QParameter(name, parameterValueOf(value)));
    }
    material->setEffect(effect);
    return material;
}

} // namespace sandtable::viewport
